FROM python:3.13-slim
ENV PYTHONUNBUFFERED=1 SCOREKEEPER_DATA_DIR=/data

COPY requirements/run.txt /source/requirements/
RUN pip install --no-cache-dir -r /source/requirements/run.txt
COPY . /source
RUN pip install --no-cache-dir --no-deps /source \
    && useradd --system scorekeeper \
    && install -d -o scorekeeper /data

USER scorekeeper
VOLUME /data
# The one lasting folder that this user can write to, so `scorekeeper backup FILE` works as typed.
WORKDIR /data
EXPOSE 8000
CMD ["scorekeeper", "serve", "--lan"]
